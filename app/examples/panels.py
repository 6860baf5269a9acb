"""Collapsible panels that are reordered by their title bars, and keep that order for next time."""

from PyQt6.QtCore import QByteArray, QSettings
from PyQt6.QtWidgets import (
    QApplication, QCalendarWidget, QDial, QLineEdit, QPushButton, QVBoxLayout, QWidget
)
from swapgrid import TileBox

app, box, settings = QApplication([]), TileBox(), QSettings("swapgrid", "panels")
for title, body in {"Name": QLineEdit(), "Date": QCalendarWidget(), "Volume": QDial()}.items():
    panel, bar = QWidget(), QPushButton(title)
    panel.setObjectName(title)
    bar.setCheckable(True)
    bar.toggled.connect(body.setHidden)
    (layout := QVBoxLayout(panel)).addWidget(bar)
    layout.addWidget(body)
    box.addWidget(panel)
    box.setHandle(panel, bar)
box.restoreState(settings.value("order", QByteArray()))
box.orderChanged.connect(lambda: settings.setValue("order", box.saveState()))
box.show()
app.exec()
