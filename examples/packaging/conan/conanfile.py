"""Packages the checkout that this file lies in: conan create examples/packaging/conan"""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.files import copy, save

MODULE: str = "cmake/att-standard.cmake"


class Att(ConanFile):
    name: str = "att"
    description: str = "Reads and writes the ATT files of the Creatures games"
    license: str = "MIT"
    package_type: str = "header-library"
    no_copy_source: bool = True

    def _checkout(self) -> Path:
        return Path(self.recipe_folder).resolve().parents[2]

    def set_version(self) -> None:
        header: str = (self._checkout() / "include/att/att.hpp").read_text(encoding="utf-8")
        self.version = ".".join(re.findall(r"^#define ATT_VERSION_\w+ (\d+)", header, re.MULTILINE))

    def export_sources(self) -> None:
        for pattern in ("include/*", "LICENSE"):
            copy(self, pattern, str(self._checkout()), self.export_sources_folder)

    def package(self) -> None:
        copy(self, "include/*", self.source_folder, self.package_folder)
        copy(self, "LICENSE", self.source_folder, str(Path(self.package_folder) / "licenses"))
        # A default MSVC profile says C++14. So the target raises the standard, as att's own does, and no profile is refused.
        save(self, str(Path(self.package_folder) / MODULE), "target_compile_features(att::att INTERFACE cxx_std_17)\n")

    def package_id(self) -> None:
        self.info.clear()

    def package_info(self) -> None:
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
        self.cpp_info.set_property("cmake_build_modules", [MODULE])
