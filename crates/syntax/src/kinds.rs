//! What the grammars call the same things. Of Kotlin's names, only those for expressions are here.

use crate::Syntax;

/// `12`
pub const NUMBERS: &[&str] = &["integer", "number", "number_literal", "decimal_integer_literal"];
/// `"text"` and `'c'`
pub const TEXTS: &[&str] = &["string", "string_literal", "char_literal", "character_literal"];
/// `a + b`, `a < b` and `a && b`
pub const BINARIES: &[&str] =
    &["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
/// `-a` and `!a`
pub const UNARIES: &[&str] = &["unary_expression", "unary_operator", "not_operator"];
/// `a ? b : c`
pub const TERNARIES: &[&str] = &["conditional_expression", "ternary_expression"];
/// `a = b` and `a += b`
pub const ASSIGNMENTS: &[&str] = &[
    "assignment",
    "augmented_assignment",
    "assignment_expression",
    "augmented_assignment_expression",
];
/// `f(a)`
pub const CALLS: &[&str] = &["call", "call_expression", "method_invocation"];
/// `a[i]`
pub const SUBSCRIPTS: &[&str] =
    &["subscript", "subscript_expression", "array_access", "index_expression"];
/// `a.b`
pub const MEMBERS: &[&str] = &[
    "attribute",
    "member_expression",
    "field_access",
    "field_expression",
    "navigation_expression",
];
/// The brackets of a call.
pub const ARGUMENTS: &[&str] = &["argument_list", "arguments"];
/// `{1, 2}`
pub const BRACE_LISTS: &[&str] = &["initializer_list", "array_initializer"];
/// One variable of a declaration, with its value.
pub const DECLARATORS: &[&str] = &["variable_declarator", "init_declarator"];
/// `int a = 1, b;`
pub const DECLARATIONS: &[&str] = &[
    "declaration",
    "field_declaration",
    "local_variable_declaration",
    "lexical_declaration",
    "variable_declaration",
];
/// Statements in a row.
pub const BLOCKS: &[&str] = &["block", "compound_statement", "statement_block", "constructor_body"];
/// Blocks, and the files of languages that run from the top.
pub const ROWS: &[&str] =
    &["block", "compound_statement", "statement_block", "constructor_body", "module", "program"];
/// Every kind of loop.
pub const LOOPS: &[&str] = &[
    "for_statement",
    "while_statement",
    "do_statement",
    "do_while_statement",
    "for_in_statement",
    "enhanced_for_statement",
    "for_range_loop",
];
/// Statements that hold no others.
pub const SIMPLE_STATEMENTS: &[&str] =
    &["expression_statement", "return_statement", "break_statement", "continue_statement"];
/// Functions, methods and lambdas.
pub const FUNCTIONS: &[&str] = &[
    "function_definition",
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_definition",
    "method_declaration",
    "constructor_declaration",
    "lambda",
    "lambda_expression",
];

impl<'a> Syntax<'a> {
    /// The node round it.
    pub fn parent(self) -> Option<Self> {
        self.ancestors().next()
    }

    /// Whether its parent is of one of these kinds.
    pub fn is_within(self, kinds: &[&str]) -> bool {
        self.parent().is_some_and(|parent| parent.is(kinds))
    }

    /// Whether it is one of these fields of its parent.
    pub fn is_field(self, names: &[&str]) -> bool {
        let fields = |parent: Self| names.iter().filter_map(move |name| parent.field(name));
        self.parent().into_iter().flat_map(fields).any(|field| field.range() == self.range())
    }

    /// Whether it is the first thing in its parent, as the array is in `a[i]`.
    pub fn is_first(self) -> bool {
        self.parent().is_some_and(|parent| parent.range().start == self.range().start)
    }

    /// The operator of an operation or an assignment.
    pub fn operator(self) -> &'a str {
        self.tokens().first().map_or("", |token| token.text())
    }

    /// Whether it compares two values.
    pub fn is_comparison(self) -> bool {
        self.is(BINARIES)
            && ["<", "<=", ">", ">=", "==", "!=", "===", "!=="].contains(&self.operator())
    }

    /// Whether working it out a second time changes nothing.
    pub fn is_repeatable(self) -> bool {
        [CALLS, ASSIGNMENTS, &["update_expression"]].iter().all(|it| self.all(it).next().is_none())
    }

    /// What a subscript selects with.
    pub fn index(self) -> Option<Self> {
        let index = self.is(SUBSCRIPTS).then(|| self.children().pop())??;
        if index.kind() == "subscript_argument_list" { index.first_child() } else { Some(index) }
    }

    /// The name of the function that a call calls, without what it is called on.
    pub fn callee(self) -> Option<Self> {
        let function = self.field("function").or(self.field("name")).filter(|_| self.is(CALLS))?;
        if function.is(MEMBERS) || function.kind() == "qualified_identifier" {
            function.children().pop()
        } else {
            Some(function)
        }
    }

    /// Whether it is a loop or an `if`.
    pub fn is_compound(self) -> bool {
        self.is(LOOPS) || self.kind() == "if_statement"
    }

    /// Whether it is a statement that runs, and no definition.
    pub fn is_statement(self) -> bool {
        self.is(SIMPLE_STATEMENTS)
            || self.is_compound()
            || self.is(DECLARATIONS) && self.is_within(ROWS)
    }

    /// The loop that a `break` here would leave.
    pub fn enclosing_loop(self) -> Option<Self> {
        let is_owner = |it: &Self| {
            it.is(LOOPS)
                || it.is(FUNCTIONS)
                || it.kind().starts_with("switch")
                || it.kind() == "else_clause" && it.is_within(LOOPS)
        };
        self.ancestors().find(is_owner).filter(|owner| owner.is(LOOPS))
    }

    /// Whether it names something that reads the input.
    pub fn reads_input(self) -> bool {
        self.names().any(|name| {
            ["input", "cin", "scanf", "stdin"].contains(&name)
                || ["next", "read"].iter().any(|it| name.starts_with(it))
        })
    }

    /// Whether it names something that prints.
    pub fn prints(self) -> bool {
        self.mentions(&["print", "println", "printf", "puts", "cout", "log", "write"])
    }

    /// The test of an `if`, a loop or a `?`, without the brackets that belong to the statement.
    pub fn condition(self) -> Option<Self> {
        if self.is(TERNARIES) {
            // Python alone has no name for it, and writes it second.
            return self.field("condition").or_else(|| self.children().get(1).copied());
        }
        let test = self
            .field("condition")
            .filter(|_| self.is_compound() || self.is(&["elif_clause", "if_expression"]))?;
        let is_wrapped =
            test.is(&["parenthesized_expression", "condition_clause", "expression_statement"]);
        let inner = if is_wrapped { test.children().pop() } else { Some(test) };
        let is_endless = |inner: &Self| inner.kind() == "true" || inner.text() == "true";
        inner.filter(|inner| !inner.is(&["declaration", "empty_statement"]) && !is_endless(inner))
    }
}
