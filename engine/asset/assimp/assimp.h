/* COLLADA, FBX, OBJ and MD5. */
#pragma once

#include "asset/load.h"
#include "asset/model.h"

SkModel *sk_assimp_import(SkLoad *load, SkText *bytes, SkError *err);
