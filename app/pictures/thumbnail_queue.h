#pragma once

#include "pictures/cache/thumbnail_queue.h"
