#include <swapgrid/tile_grid_view.h>

#include <QApplication>
#include <QStringListModel>

class Playlist : public QStringListModel {
    Q_OBJECT

public:
    using QStringListModel::QStringListModel;

public slots:
    void announce() { emit orderChanged(stringList().join(", ")); }

signals:
    void orderChanged(const QString& order);
};

int main(int argc, char** argv) {
    QApplication app(argc, argv);
    Playlist playlist({"Overture", "Waltz", "Nocturne", "March", "Scherzo", "Finale"});

    swapgrid::TileGridView view;
    view.setModel(&playlist);
    QObject::connect(&playlist, &Playlist::rowsMoved, &playlist, &Playlist::announce);
    QObject::connect(&playlist, &Playlist::orderChanged, &view, &QWidget::setWindowTitle);
    view.show();
    return QApplication::exec();
}

#include "main.moc"
