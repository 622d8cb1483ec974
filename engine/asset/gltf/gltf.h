/* glTF 2.0 and GLB, parsed by cgltf. */
#pragma once

#include "asset/load.h"
#include "asset/model.h"

/* `bytes` is the file at sk_load_path, and may be changed. */
SkModel *sk_gltf_import(SkLoad *load, SkText *bytes, SkError *err);
