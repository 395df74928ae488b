"""The layout that docs/architecture.md describes."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import turnabout

PACKAGE = Path(turnabout.__file__).parent
LAYERS = [
    *("errors", "chat", "data", "isolation", "domains", "judges", "dialogue", "protocols"),
    *("generation", "sharding", "harness", "report", "training", "commands", "cli"),
]
LOCAL_JUDGE = ("judges/entailment.py", "judges/shortcuts.py")
MAY_IMPORT = {
    "inspect_ai": ("harness/",),
    "lm_eval": ("harness/lm_eval/",),
    "torch": ("training/", *LOCAL_JUDGE),
    "transformers": ("training/", *LOCAL_JUDGE),
}


def imports():
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            place = file.relative_to(PACKAGE).as_posix()
            if isinstance(node, ast.Import):
                yield from ((place, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{place} has a relative import"
                yield from ((place, [*node.module.split("."), alias.name]) for alias in node.names)


def test_imports_point_one_way():
    inner = [
        (place, name[1]) for place, name in imports() if name[0] == "turnabout" and place != "__init__.py"
    ]
    assert inner
    layer_of = {place: LAYERS.index(Path(place).parts[0].removesuffix(".py")) for place, _ in inner}
    assert [(place, layer) for place, layer in inner if LAYERS.index(layer) > layer_of[place]] == []


@pytest.mark.parametrize("library", MAY_IMPORT)
def test_heavy_libraries_stay_in_their_places(library):
    places = {place for place, name in imports() if name[0] == library}
    assert places
    assert {place for place in places if not place.startswith(MAY_IMPORT[library])} == set()


def test_the_command_and_grade_start_without_heavy_libraries():
    program = (
        "import sys, turnabout.cli\n"
        "assert turnabout.grade({'task': 'math', 'answer': '#### 4'}, 'It is 4.').correct\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {*MAY_IMPORT, "pandas", "numpy", "matplotlib"} & set(loaded)
