#pragma once

#include "base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace swapgrid {

class EditorContext;
class TileInserter;
struct ImportReport;

/// Fills the offer bar after an import, and after a board is opened.
class ImportOffers : public QObject {
    Q_OBJECT

public:
    ImportOffers(EditorContext& editor, TileInserter& inserter);
    ~ImportOffers() override;
    Q_DISABLE_COPY_MOVE(ImportOffers)

    /// Offers what the import left out: documents, subfolders and removed pictures.
    void offerAfter(const ImportReport& report);
    /// For a board just made. It offers nothing unless several folders became sections.
    void offerToJoinFolders(const ImportReport& report);
    /// Looks for new pictures and locked documents in the background, and then offers them.
    void checkSources();

private:
    void offerNewPictures(int count);
    void offerToUnlock(const QStringList& files);

    EditorContext& m_editor;
    TileInserter& m_inserter;
    std::shared_ptr<Progress> m_check = std::make_shared<Progress>();
    QThreadPool m_pool;
};

} // namespace swapgrid
