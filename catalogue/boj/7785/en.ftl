p7785-promise = Only someone who is outside may enter, and only someone who is inside may leave.
