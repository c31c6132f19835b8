"""Writes the types and generics of rustdoc's JSON (format 57, from Rust 1.95) as Rust source."""

from typing import Any

Json = dict[str, Any]


def tagged(value: Json | str) -> tuple[str, Any]:
    """The name and the content of an enum's variant, as serde writes one."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def angled(items: list[str]) -> str:
    """`<a, b>`, or nothing for no items."""
    return f"<{', '.join(items)}>" if items else ""


class Syntax:
    """Spells out types with the paths by which another crate reaches them."""

    def __init__(self, crate: Json) -> None:
        self.paths: Json = crate["paths"]
        # What to write for `Self`, for a lifetime that was left out, and for any other lifetime.
        self.self_type = "Self"
        self.elided = "'_"
        self.named: str | None = None

    def item(self, item_id: int) -> str:
        """An item's public path. Our crates export all from their roots, as serde does."""
        crate, *modules, name = self.paths[str(item_id)]["path"]
        if crate in ("core", "alloc", "std"):
            return f"std::{modules[0]}::{name}"
        if crate.startswith("serde"):
            return f"serde::{name}"
        return f"{crate}::{name}"

    def lifetime(self, name: str | None) -> str:
        return self.elided if name in (None, "'_") else self.named or str(name)

    def path(self, path: Json, more: list[str] | None = None) -> str:
        """A type or trait with its arguments, and `more` after them."""
        name = self.item(path["id"])
        kind, given = tagged(path["args"]) if path["args"] else ("none", {})
        if kind == "parenthesized":
            output = f" -> {self.type(given['output'])}" if given["output"] else ""
            return f"{name}({', '.join(map(self.type, given['inputs']))}){output}"
        arguments = []
        for argument in given["args"] if given else []:
            kind, value = tagged(argument)
            arguments.append(self.lifetime(value) if kind == "lifetime" else self.type(value))
        for bound in given["constraints"] if given else []:
            arguments.append(f"{bound['name']} = {self.type(bound['binding']['equality']['type'])}")
        return name + angled(arguments + (more or []))

    def type(self, written: Json) -> str:
        match tagged(written):
            case "resolved_path", path:
                return self.path(path)
            case "generic", "Self":
                return self.self_type
            case "generic" | "primitive", name:
                return str(name)
            case "tuple", parts:
                return f"({', '.join(map(self.type, parts))}{',' * (len(parts) == 1)})"
            case "slice", item:
                return f"[{self.type(item)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", dyn:
                traits = [self.path(bound["trait"]) for bound in dyn["traits"]]
                return f"(dyn {' + '.join(traits + [dyn['lifetime']] * bool(dyn['lifetime']))})"
            case "borrowed_ref", borrow:
                lifetime = f"{self.lifetime(borrow['lifetime'])} ".replace("'_ ", "")
                return f"&{lifetime}{'mut ' * borrow['is_mutable']}{self.type(borrow['type'])}"
            case "qualified_path", path:
                return f"{self.type(path['self_type'])}::{path['name']}"
        raise ValueError(f"cannot write the type {written}")

    def bounds(self, bounds: list[Json]) -> str:
        return " + ".join(map(self.bound, bounds))

    def bound(self, bound: Json) -> str:
        match tagged(bound):
            case "trait_bound", trait:
                return ("?" if trait["modifier"] == "maybe" else "") + self.path(trait["trait"])
            case "outlives", lifetime:
                return self.lifetime(lifetime)
            case "use", captured:
                return f"use<{', '.join(tagged(each)[1] for each in captured)}>"
        raise ValueError(f"cannot write the bound {bound}")

    def generics(self, *all_generics: Json) -> tuple[list[str], list[str], list[str]]:
        """The lifetimes, the type parameters and the clauses of a `where` that bounds them."""
        lifetimes, types, clauses = [], [], []
        for generics in all_generics:
            for parameter in generics["params"]:
                name, (kind, detail) = parameter["name"], tagged(parameter["kind"])
                if kind == "lifetime":
                    lifetimes.append(name)
                elif not detail["is_synthetic"]:
                    types.append(name)
                    if detail["bounds"]:
                        clauses.append(f"{name}: {self.bounds(detail['bounds'])}")
            for predicate in generics["where_predicates"]:
                bound = predicate["bound_predicate"]
                clauses.append(f"{self.type(bound['type'])}: {self.bounds(bound['bounds'])}")
        return lifetimes, types, clauses
