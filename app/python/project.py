"""Tells SIP how to build the package: CMake builds the widget, and the module links it in."""

import re
import shutil
import subprocess
from pathlib import Path
from typing import Optional

import PyQt6
from pyqtbuild import PyQtProject, QmakeBuilder
from sipbuild import Option

CHECKOUT = Path(__file__).resolve().parents[2]


class Builder(QmakeBuilder):
    qmake: Optional[str]

    def apply_user_defaults(self, tool: str) -> None:
        # On Debian, a plain "qmake" is Qt 5's.
        self.qmake = self.qmake or shutil.which("qmake6")
        super().apply_user_defaults(tool)

    def build_project(self, target_dir: str, *, wheel_tag: Optional[str] = None) -> None:
        tree = Path(self.project.widget_tree or self.configure_widget()).resolve()
        subprocess.run(["cmake", "--build", tree, "--target", "swapgrid_grid"], check=True)
        (module,) = self.project.buildables
        module.include_dirs += [
            str(CHECKOUT / folder) for folder in ("core/include", "app/grid/include", "app/python")
        ]
        module.library_dirs += [str(tree / "app/grid"), str(tree / "core")]
        module.libraries += ["swapgrid_grid", "swapgrid_core"]
        # SIP would also install the .sip files, into PyQt6's own folder.
        module.installables = [each for each in module.installables if each.name == "pyi"]
        super().build_project(target_dir, wheel_tag=wheel_tag)

    def configure_widget(self) -> Path:
        tree = Path(self.project.build_dir, "widget")
        options = {
            "CMAKE_BUILD_TYPE": "Release",
            "CMAKE_UNITY_BUILD": "ON",
            "CMAKE_PREFIX_PATH": self.qt_configuration["QT_INSTALL_PREFIX"],
            "SWAPGRID_BUILD_APP": "OFF",
        }
        definitions = [f"-D{name}={value}" for name, value in options.items()]
        subprocess.run(["cmake", "-S", CHECKOUT, "-B", tree, *definitions], check=True)
        return tree


class Project(PyQtProject):
    def __init__(self) -> None:
        bindings = [str(Path(folder, "bindings")) for folder in PyQt6.__path__]
        super().__init__(builder_factory=Builder, sip_include_dirs=bindings)

    def get_options(self) -> list[Option]:
        widget_tree = Option(
            "widget_tree", metavar="DIR", help="take the widget from this CMake build tree"
        )
        return [*super().get_options(), widget_tree]

    def get_metadata_overrides(self) -> dict[str, str]:
        lists = (CHECKOUT / "CMakeLists.txt").read_text(encoding="utf-8")
        (version,) = re.findall(r"project\(swapgrid VERSION (\S+)", lists)
        return {"version": version}
