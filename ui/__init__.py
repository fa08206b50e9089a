"""The desktop interface: the menu, and a panel with a designer's mode and a village's.

It only asks and shows. Whatever it changes or writes, it does through `workflows`.
"""
