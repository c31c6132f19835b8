"""Prints a Rust program that compiles only while every public item of a release is still there.

It names each item by its path, calls each function with its signature, and asks for each field,
variant and trait. So an item may move or become more general, but not go or change. At a release:

    RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS='-Z unstable-options --output-format json' \
        cargo doc --no-deps --all-features --lib
    python3 scripts/release/list_api.py target/doc/ninefold_*.json >releases/VERSION/api.rs
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from rust_syntax import Json, Syntax, angled, tagged

# Rustdoc lists these traits, but a program on stable Rust cannot name them.
UNSTABLE_TRAITS = ("Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin")


def where(clauses: list[str]) -> str:
    return f" where {', '.join(clauses)}" if clauses else ""


class Crate:
    """The checks of one crate. Each is an item, in which the function's name is `check`."""

    def __init__(self, crate: Json) -> None:
        self.crate = crate

    def get(self, item_id: int) -> Json:
        item: Json = self.crate["index"][str(item_id)]
        return item

    def checks(self) -> Iterator[str]:
        for export in self.get(self.crate["root"])["inner"]["module"]["items"]:
            item = self.get(self.get(export)["inner"]["use"]["id"])
            path, (kind, inner) = Syntax(self.crate).item(item["id"]), tagged(item["inner"])
            yield f"use {path};"
            if kind == "function":
                yield self.call(path, inner, None)
            elif kind in ("struct", "enum"):
                yield from self.shape(path, item)
                yield from self.impls([self.get(each)["inner"]["impl"] for each in inner["impls"]])
            elif kind != "trait" or inner["items"]:
                raise ValueError(f"cannot check the {kind} {path}")

    def call(self, path: str, function: Json, block: Json | None) -> str:
        """A function with the same signature, which calls this one."""
        syntax = Syntax(self.crate)
        if block:
            syntax.self_type = syntax.type(block["for"])
        outer = [block["generics"]] if block else []
        lifetimes, types, clauses = syntax.generics(*outer, function["generics"])
        inputs, output = function["sig"]["inputs"], function["sig"]["output"]
        arguments = [syntax.type(written) for _, written in inputs]
        if inputs and inputs[0][0] == "self" and arguments[0].startswith("&"):
            # A method's result borrows from `self` unless it says otherwise.
            syntax.elided = "'this"
            arguments[0] = syntax.type(inputs[0][1])
            lifetimes.append("'this")
        names = [f"a{index}" for index in range(len(arguments))]
        return (
            f"{'const ' * function['header']['is_const']}fn check{angled(lifetimes + types)}"
            f"({', '.join(map('{}: {}'.format, names, arguments))})"
            f"{f' -> {syntax.type(output)}' if output else ''}{where(clauses)}"
            f" {{ {path}({', '.join(names)}) }}"
        )

    def shape(self, path: str, item: Json) -> Iterator[str]:
        """A match on every field and variant, which leaves room for more only if the type does."""
        syntax, (kind, inner) = Syntax(self.crate), tagged(item["inner"])
        lifetimes, types, clauses = syntax.generics(inner["generics"])
        if kind == "struct":
            arms = [self.arm(path, item)]
        else:
            variants = map(self.get, inner["variants"])
            arms = [self.arm(f"{path}::{variant['name']}", variant) for variant in variants]
            arms += ["_ => {}"] * ("non_exhaustive" in item["attrs"])
        generics = angled(lifetimes + types)
        if arms != [f"{path} {{ .. }} => {{}}"]:
            head = f"fn check{generics}(a: {path}{generics}){where(clauses)}"
            yield "\n    ".join([f"{head} {{ match a {{", *arms]) + "\n} }"

    def arm(self, path: str, item: Json) -> str:
        """The arm for a struct or variant, which checks the type of each public field."""
        kind, detail = tagged(tagged(item["inner"])[1]["kind"])
        if detail is None:
            return f"{path} => {{}}"
        listed = detail if kind == "tuple" else detail["fields"]
        fields = [self.get(each) for each in listed if each is not None]
        is_partial = None in listed if kind == "tuple" else detail["has_stripped_fields"]
        pattern = [f"{field['name']}: a{index}" for index, field in enumerate(fields)]
        pattern += [".."] * (is_partial or "non_exhaustive" in item["attrs"])
        types = [Syntax(self.crate).type(field["inner"]["struct_field"]) for field in fields]
        body = "".join(f" let _: {written} = a{index}; " for index, written in enumerate(types))
        return f"{path} {{ {', '.join(pattern)} }} => {{{body}}}"

    def impls(self, blocks: list[Json]) -> Iterator[str]:
        """The methods and constants of a type, and the traits that it has."""
        plain: dict[str, list[str]] = {}
        for block in blocks:
            if block["trait"] is None:
                yield from self.members(block)
            elif not (block["blanket_impl"] or block["is_negative"]):
                syntax = Syntax(self.crate)
                syntax.elided = syntax.named = "'static"
                subject, trait = syntax.type(block["for"]), self.trait(syntax, block)
                _, types, clauses = syntax.generics(block["generics"])
                if trait.endswith(UNSTABLE_TRAITS):
                    continue
                if not types:
                    plain.setdefault(subject, []).append(trait)
                    continue
                generics = angled(types)
                clauses += [f"{name}: 'static" for name in types]
                yield (
                    f"fn check{generics}(){where(clauses)} {{ fn needs{generics}()"
                    f"{where([*clauses, f'{subject}: {trait}'])} {{}} needs::{generics}() }}"
                )
        for subject, traits in plain.items():
            yield f"fn check() where {subject}: {' + '.join(traits)} {{}}"

    def trait(self, syntax: Syntax, block: Json) -> str:
        """The trait that `block` implements, with its associated types."""
        members = [self.get(each) for each in block["items"] if str(each) in self.crate["index"]]
        associated = [
            f"{member['name']} = {syntax.type(member['inner']['assoc_type']['type'])}"
            for member in members
            if "assoc_type" in member["inner"]
        ]
        return syntax.path(block["trait"], associated)

    def members(self, block: Json) -> Iterator[str]:
        syntax = Syntax(self.crate)
        syntax.self_type = syntax.type(block["for"])
        owner = syntax.item(block["for"]["resolved_path"]["id"])
        for member in map(self.get, block["items"]):
            path, (kind, inner) = f"{owner}::{member['name']}", tagged(member["inner"])
            if kind == "function":
                yield self.call(path, inner, block)
            else:
                yield f"const _: {syntax.type(inner['type'])} = {path};"


def main() -> None:
    print("// Written by scripts/release/list_api.py. It must compile with every later version.")
    print("#![allow(warnings)]")
    for file in sys.argv[1:]:
        for check in Crate(json.loads(Path(file).read_text())).checks():
            print(check if check.startswith("const _") else f"const _: () = {{ {check} }};")


if __name__ == "__main__":
    main()
