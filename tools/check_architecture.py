"""Checks the boundaries in docs/architecture.md: crate dependencies and module import cycles."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
PROGRAMS = {"black-eye", "black-eye-tools"}
GPU_CRATES = {"black-eye-engine", "black-eye-render"}
MODES = {f"black-eye-{name}" for name in ("brawl", "battle", "skirmish", "duel")}
TEST_MODULE = re.compile(r"(^|_)(tests?|testing)$")

Graph = dict[str, set[str]]


def find_forbidden_dependencies(name: str, dependencies: set[str]) -> set[str]:
    """Returns the members of `dependencies` that the crate `name` must not depend on."""
    if name in PROGRAMS:
        return set()
    forbidden = {"black-eye-embedded"}
    if name not in GPU_CRATES:
        forbidden |= GPU_CRATES | {"wgpu"}
    if name != "black-eye-campaign":
        forbidden |= MODES
    if name in {"black-eye-brawl-sim", "black-eye-rules"}:
        forbidden |= {"black-eye-common", "egui"}
    return dependencies & forbidden


def read_code(path: Path) -> str:
    """Returns the source at `path` without line comments and the inline test module."""
    code = re.split(r"^mod tests \{", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[0]
    return re.sub(r"(^|\s)//.*", "", code)


def iterate_first_segments(code: str, prefix: str) -> Iterator[str]:
    """Yields the name after each `prefix::` in `code`, or each name in the braces after it."""
    for match in re.finditer(rf"(?<![\w:]){prefix}::(?:(\w+)|\{{([^;]*)\}};)", code):
        names = match[1] or match[2]
        while "{" in names:
            names = re.sub(r"\{[^{}]*\}", "", names)
        yield from re.findall(r"(?:^|,)\s*(\w+)", names)


def build_module_graph(root_file: Path) -> Graph:
    """Maps each top-level module of the crate at `root_file` to the ones that it imports."""
    root_code = read_code(root_file)
    modules = re.findall(r"^(?:pub\S* )?mod (\w+);", root_code, flags=re.MULTILINE)
    owners = {module: module for module in modules}
    for module in modules:
        owners |= dict.fromkeys(iterate_first_segments(root_code, module), module)
        owners[module] = module

    graph: Graph = {module: set() for module in modules}
    for path in root_file.parent.rglob("*.rs"):
        relative_path = path.relative_to(root_file.parent).with_suffix("")
        segments = [segment for segment in relative_path.parts if segment != "mod"]
        if segments[0] not in graph or any(map(TEST_MODULE.search, segments)):
            continue
        root_prefix = "(?:crate|" + "::".join(["super"] * len(segments)) + ")"
        names = iterate_first_segments(read_code(path), root_prefix)
        graph[segments[0]] |= {owners[name] for name in names if name in owners} - {segments[0]}
    return graph


def find_cycle(graph: Graph) -> list[str]:
    """Returns one cycle of `graph` in import order, or an empty list."""
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def find_violations() -> Iterator[str]:
    command = ["cargo", "metadata", "--no-deps", "--format-version=1"]
    for package in json.loads(subprocess.check_output(command, cwd=REPOSITORY))["packages"]:
        name = package["name"]
        dependencies = {dependency["name"] for dependency in package["dependencies"]}
        for dependency in sorted(find_forbidden_dependencies(name, dependencies)):
            yield f"{name} must not depend on {dependency}"
        for target in package["targets"]:
            is_source = target["kind"][0] in {"lib", "bin"}
            if is_source and (cycle := find_cycle(build_module_graph(Path(target["src_path"])))):
                yield f"{name} has an import cycle: {' -> '.join(cycle)}"


if __name__ == "__main__":
    sys.exit("\n".join(find_violations()) or None)
