#pragma once

#include "editor/canvas/tile_placer.h"
#include "editor/document/tile_mime.h"
#include "editor/importing/document_watch.h"
#include "editor/importing/import_offers.h"
#include "import/import.h"

namespace swapgrid {

/// Brings tiles onto the open board from files, pastes and drops.
class TileInserter : public QObject {
    Q_OBJECT

public:
    TileInserter(EditorContext& editor, TilePlacer& placer) : m_editor(editor), m_placer(placer) {}

    void addPictures();
    void addFolder();
    void addFrontsAndBacks();
    /// Adds and selects what is new in `paths`, or with none in the board's folders.
    void addNew(const QStringList& paths, const ImportOptions& options,
                const Novelty& novelty = {});
    void paste();
    void take(const PastedContent& offer, const InsertPlace& place);

    /// Call these once the document holds a board from a file, or one made by an import.
    void boardOpened() { m_offers.checkSources(); }
    void inputsOpened(const ImportReport& report);

Q_SIGNALS:
    /// A board file was dropped or pasted, which is opened rather than added.
    void boardOffered(const QString& path);

private:
    void addFiles(const QStringList& paths, const InsertPlace& place);
    /// Nothing after a cancel, or after showing why.
    std::optional<Import> readNew(const QStringList& paths, const ImportOptions& options,
                                  const Novelty& novelty = {});
    /// One undo step. Tiles for the end of the board go to the sections of their folders.
    void addImport(const Import& imported, const InsertPlace& place);
    void addPictureData(const QImage& picture, const InsertPlace& place);
    void addText(const QString& text, InsertPlace place);

    EditorContext& m_editor;
    TilePlacer& m_placer;
    ImportOffers m_offers{m_editor, *this};
    DocumentWatch m_documents{m_editor};
};

} // namespace swapgrid
