"""Alba Longa in words."""

from gameviz.engine import Words
from gameviz.games.alba_longa.words import choices, narration, outlook, prompts

WORDS = Words(
    narration=narration.told,
    status=prompts.status,
    prompt=prompts.prompt,
    picker=prompts.picker,
    label=choices.label,
    detail=choices.detail,
    outlook=outlook.outlook,
)
