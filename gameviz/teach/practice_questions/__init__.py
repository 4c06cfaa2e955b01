"""Endless practice questions, drawn from bot games and marked by the engine."""

from gameviz.teach.practice_questions.question import Question, Result, RuleQuestion
from gameviz.teach.practice_questions.schedule import count_answer, next_question, practice

__all__ = ["Question", "Result", "RuleQuestion", "count_answer", "next_question", "practice"]
