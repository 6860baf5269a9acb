#pragma once

#include "editor/document/tile_mime.h"
