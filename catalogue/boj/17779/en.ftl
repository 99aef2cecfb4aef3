p17779-promise = The statement's formulas can put a cell in two districts. Only inputs whose answer does not depend on that are used.
