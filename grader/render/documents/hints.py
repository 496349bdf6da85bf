"""An exercise's hint as plain text."""

from grader.bank.exercise import Exercise
from grader.bank.variant import Variant


def hint_text(variant: Variant, exercise: Exercise) -> str:
    # The readers of prose load slowly, and right work needs no hint.
    from grader.render.formats.plain import to_text
    from grader.render.prose.blocks import blocks

    return to_text(blocks(exercise.spec.hint, variant.scope(exercise)))
