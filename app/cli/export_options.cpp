#include "cli/export_job.h"
