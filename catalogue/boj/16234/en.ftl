p16234-promise = The migration must end within 2,000 days.
