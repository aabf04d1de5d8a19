web: python -m study_tools serve
