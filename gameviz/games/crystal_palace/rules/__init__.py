"""The rules, a module for each phase and for each thing that several phases use."""
