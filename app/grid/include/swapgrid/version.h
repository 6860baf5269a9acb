#pragma once

#define SWAPGRID_VERSION_MAJOR 1
#define SWAPGRID_VERSION_MINOR 2
#define SWAPGRID_VERSION_PATCH 0
#define SWAPGRID_VERSION_STR "1.2.0"

/// For the preprocessor: `#if SWAPGRID_VERSION >= SWAPGRID_VERSION_CHECK(1, 2, 0)`.
#define SWAPGRID_VERSION_CHECK(major, minor, patch) (((major) << 16) | ((minor) << 8) | (patch))
#define SWAPGRID_VERSION                                                                           \
    SWAPGRID_VERSION_CHECK(SWAPGRID_VERSION_MAJOR, SWAPGRID_VERSION_MINOR, SWAPGRID_VERSION_PATCH)
