#include "editor/panels/asset_picker.h"

void ed_picker_add_assets(UiControl *picker, const EdEditor *editor, EdAssetKind kind)
{
    SkPathList paths = {0};
    ed_list_assets(editor, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        if (ed_asset_kind(paths.items[i]) == kind)
            ui_picker_add(picker,
                          &(UiPickerItem){.text = paths.items[i], .icon = ed_asset_icon(kind)});
    }
    sk_path_list_release(&paths);
}
