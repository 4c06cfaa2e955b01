"""The rules. In rulebook order:

setup (Q3), turn and building (Q4), districts (Q5), leaders (Q6, Q11), century (Q7), zones (Q8),
final and groups (Q9), event_cards (Q10).
"""
