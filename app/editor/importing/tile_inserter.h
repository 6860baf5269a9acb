#pragma once

#include "editor/canvas/tile_placer.h"
#include "editor/document/tile_mime.h"

namespace swapgrid {

/// Brings tiles onto the open board from files, pastes and drops.
class TileInserter : public QObject {
    Q_OBJECT

public:
    TileInserter(EditorContext& editor, TilePlacer& placer) : m_editor(editor), m_placer(placer) {}

    void addPictures();
    void addFolder();
    void paste();
    void take(const PastedContent& offer, const InsertPlace& place);

Q_SIGNALS:
    /// A board file was dropped or pasted, which is opened rather than added.
    void boardOffered(const QString& path);

private:
    void addFiles(const QStringList& paths, const InsertPlace& place);
    void addPictureData(const QImage& picture, const InsertPlace& place);
    void addText(const QString& text, const InsertPlace& place);

    EditorContext& m_editor;
    TilePlacer& m_placer;
};

} // namespace swapgrid
