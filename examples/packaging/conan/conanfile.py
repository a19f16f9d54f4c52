"""Packages the checkout that this file lies in: conan create examples/packaging/conan"""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.files import copy


class Att(ConanFile):
    name: str = "att"
    description: str = "Reads and writes the ATT files of the Creatures games"
    license: str = "MIT"
    package_type: str = "header-library"
    settings: tuple[str, ...] = ("compiler",)
    no_copy_source: bool = True

    def _checkout(self) -> Path:
        return Path(self.recipe_folder).resolve().parents[2]

    def set_version(self) -> None:
        header: str = (self._checkout() / "include/att/att.hpp").read_text(encoding="utf-8")
        self.version = ".".join(re.findall(r"^#define ATT_VERSION_\w+ (\d+)", header, re.MULTILINE))

    def export_sources(self) -> None:
        for pattern in ("include/*", "LICENSE"):
            copy(self, pattern, str(self._checkout()), self.export_sources_folder)

    def validate(self) -> None:
        if self.settings.get_safe("compiler.cppstd"):
            check_min_cppstd(self, 17)

    def package(self) -> None:
        copy(self, "include/*", self.source_folder, self.package_folder)
        copy(self, "LICENSE", self.source_folder, str(Path(self.package_folder) / "licenses"))

    def package_id(self) -> None:
        self.info.clear()

    def package_info(self) -> None:
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
