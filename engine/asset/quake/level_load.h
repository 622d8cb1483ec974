/* Quake III levels as a kind of asset: sk_assets_get(assets, &sk_level_kind, folder, path). */
#pragma once

#include "asset/load.h"
#include "asset/quake/level.h"

/* Its data is an SkLevel, or NULL after a failure. */
extern const SkAssetKind sk_level_kind;
