#pragma once

#include "base/latest_task.h"

#include <QObject>

namespace swapgrid {

class EditorContext;
class TileInserter;
struct ImportReport;

/// Fills the offer bar after an import, and after a board is opened.
class ImportOffers : public QObject {
    Q_OBJECT

public:
    ImportOffers(EditorContext& editor, TileInserter& inserter);

    /// Offers what the import left out: documents, subfolders and removed pictures.
    void offerAfter(const ImportReport& report);
    /// For a board whose sections all come from this import. It offers nothing unless they are
    /// several, and stand for folders.
    void offerToJoinFolders(const ImportReport& report);
    /// Looks for new pictures and locked documents in the background, and then offers them.
    void checkSources();

private:
    void offerNewPictures(int count);
    void offerToUnlock(const QStringList& files);

    EditorContext& m_editor;
    TileInserter& m_inserter;
    LatestTask m_check;
};

} // namespace swapgrid
