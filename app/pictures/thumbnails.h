#pragma once

#include "pictures/cache/thumbnails.h"
