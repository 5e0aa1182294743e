"""From a position to exact odds, proofs and the best guess. docs/solver.md gives the method."""

from .analysis import Analysis, analyse, risk

__all__ = ["Analysis", "analyse", "risk"]
