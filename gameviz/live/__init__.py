"""Games in use: their owners, the commands that change them, and what each seat may see."""
