"""Every override of oTree, and no rule of the study. install.py applies them."""
