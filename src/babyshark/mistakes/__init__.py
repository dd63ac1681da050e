"""The catalogue lists how learners get it wrong, and a model plays a program that makes those mistakes."""

from itertools import combinations

from ..messages import UserError
from ..messages import usage as say
from .catalogue import CATALOGUE
from .model import Mistake, Model, Prediction, Variant

__all__ = ["CATALOGUE", "Mistake", "Model", "Prediction", "find_model", "models_with"]


def models_with(count: int) -> list[Model]:
    """Returns a model of every program that makes exactly this many mistakes."""
    variants = [Variant(mistake, name) for mistake in CATALOGUE for name in mistake.variants]
    return [model for model in map(Model, combinations(variants, count)) if model.is_coherent]


def find_model(name: str) -> Model:
    """Returns the model called `id` or `id:variant`, or several of those joined by `+`."""
    model = Model(tuple(map(_find_variant, name.split("+"))))
    if not model.is_coherent:
        raise UserError(say.MISTAKES_CLASH(name=name))
    return model


def _find_variant(name: str) -> Variant:
    wanted, _, variant = name.partition(":")
    mistakes = {mistake.id: mistake for mistake in CATALOGUE}
    if wanted not in mistakes:
        raise UserError(say.NO_SUCH_MISTAKE(name=wanted, choices=", ".join(mistakes)))
    variants = mistakes[wanted].variants
    if variant and variant not in variants:
        raise UserError(say.NO_SUCH_VARIANT(name=wanted, variant=variant, choices=", ".join(variants)))
    return Variant(mistakes[wanted], variant or next(iter(variants)))
