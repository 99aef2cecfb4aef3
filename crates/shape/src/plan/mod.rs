//! A shape once it is compiled: a tree of axes, with variables on them.
//!
//! Whatever repeats is an axis: the cases, the lines, the places of an array, the letters of a word,
//! and each kind of command, which a line holds once or not at all. A variable has one integer for
//! each element of its axis. So every input is a few flat columns, and one way of cutting, checking
//! and repairing serves arrays, grids, words and commands alike.

mod expr;
mod rule;

use banrye_core::{Signature, Type};
pub(crate) use expr::{Expr, Interval, Test};
pub(crate) use rule::{Demand, Graph, Key, Rule};

pub(crate) type AxisId = usize;
pub(crate) type VariableId = usize;

/// The axis whose one element is the whole input.
pub(crate) const ROOT: AxisId = 0;
/// The most bytes in a generated input.
pub(crate) const MOST_BYTES: usize = 63 << 20;

#[derive(Debug, Default)]
pub(crate) struct Plan {
    /// Parents come before their children.
    pub axes: Vec<Axis>,
    pub variables: Vec<Variable>,
    pub rules: Vec<Rule>,
    /// The order in which values are chosen: counts first, then from the outside in.
    pub order: Vec<VariableId>,
    /// The lines of the input, or the parameters.
    pub layout: Vec<Node>,
    pub signature: Option<Signature>,
    pub tolerance: Option<f64>,
}

#[derive(Debug)]
pub(crate) struct Axis {
    pub role: Role,
    /// The axes from the root down to this one, both included.
    pub path: Vec<AxisId>,
    /// How many elements each element of the parent holds.
    pub count: Expr,
    /// The count as it was written.
    pub text: String,
    pub children: Vec<AxisId>,
    pub variables: Vec<VariableId>,
    /// At most how many bytes of text an element takes, apart from its children's elements.
    pub bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The root too: an element is a problem of its own.
    Cases,
    List,
    Letters,
    Command,
}

#[derive(Debug, Default)]
pub(crate) struct Variable {
    pub name: String,
    pub axis: AxisId,
    pub kind: Kind,
    pub origin: Origin,
    /// Whether it counts elements or nodes.
    pub is_count: bool,
    /// Whether a signature gives it 32 bits.
    pub is_int: bool,
    /// Bounds that hold whatever the other values are.
    pub least: i64,
    pub most: i64,
    /// Bounds that use values earlier in the order.
    pub lowers: Vec<Expr>,
    pub uppers: Vec<Expr>,
    /// Tests that it is the last to enter, but not as a plain bound.
    pub tests: Vec<Test>,
    /// A modulus and a remainder.
    pub step: Option<(i64, i64)>,
    /// The values that it may take, ascending, if they are listed.
    pub set: Vec<i64>,
    /// The listed values but those that may occur only so often, such as a maze's start.
    pub common: Vec<i64>,
    /// The simplest value: the first that was listed, or the nearest to zero.
    pub plain: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Integer,
    /// In units of the last of so many decimal places.
    Decimal(u32),
    /// A code point. The variable is on the axis of a word's letters.
    Letter,
    /// An index into these words.
    Choice(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Written,
    /// A length that the input shows but does not write.
    Hidden,
    /// Computed from all the values of a deeper variable.
    Total(Total, VariableId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Total {
    Sum,
    Min,
    Max,
    Count(Vec<i64>),
}

/// A piece of the written input.
#[derive(Debug)]
pub(crate) enum Node {
    Value(VariableId),
    Form(Vec<Piece>),
    /// A line, or a record within a line or an array.
    Record(Vec<Node>),
    /// `until` is the line that ends it, and empty for the end of the input.
    Repeat {
        axis: AxisId,
        until: Option<String>,
        body: Vec<Node>,
    },
    /// A command's word, then the items of the arm that the word selects.
    Select {
        word: VariableId,
        arms: Vec<(AxisId, Vec<Node>)>,
    },
}

#[derive(Debug)]
pub(crate) enum Piece {
    Text(String),
    Field {
        variable: VariableId,
        width: usize,
    },
    /// The body once for each element of the axis, with the joint between them.
    Parts {
        axis: AxisId,
        joint: String,
        body: Vec<Piece>,
    },
    /// The one arm that the variable selects. It is a form's only piece.
    Either {
        choice: VariableId,
        arms: Vec<(AxisId, Vec<Piece>)>,
    },
}

impl Plan {
    pub fn parent(&self, axis: AxisId) -> AxisId {
        self.axes[axis].path.iter().rev().nth(1).copied().unwrap_or(ROOT)
    }

    pub fn depth(&self, axis: AxisId) -> usize {
        self.axes[axis].path.len() - 1
    }

    /// Whether `inner` is `outer` or lies within it.
    pub fn encloses(&self, outer: AxisId, inner: AxisId) -> bool {
        self.axes[inner].path.get(self.depth(outer)) == Some(&outer)
    }

    /// The innermost cases that `axis` is or lies within.
    pub fn case_of(&self, axis: AxisId) -> AxisId {
        let mut outwards = self.axes[axis].path.iter().rev().copied();
        outwards.find(|&axis| self.axes[axis].role == Role::Cases).unwrap_or(ROOT)
    }

    /// The axis on which each element has one whole value: a number, or a word.
    pub fn items(&self, variable: VariableId) -> AxisId {
        let Variable { axis, kind, .. } = &self.variables[variable];
        if *kind == Kind::Letter { self.parent(*axis) } else { *axis }
    }

    pub fn counts(&self) -> impl Iterator<Item = VariableId> + Clone {
        self.order.iter().copied().filter(|&id| self.variables[id].is_count)
    }

    /// The variables that are neither counts nor totals.
    pub fn values(&self) -> impl Iterator<Item = VariableId> + Clone {
        self.order.iter().copied().filter(|&id| {
            !self.variables[id].is_count && self.variables[id].origin == Origin::Written
        })
    }

    pub fn bounds(&self, id: VariableId) -> Interval {
        (self.variables[id].least.into(), self.variables[id].most.into())
    }

    /// Of several rules on the same ends, the last is the one to draw by.
    pub fn graphs(&self) -> impl Iterator<Item = &Graph> {
        let all = self.rules.iter().filter_map(|rule| match &rule.demand {
            Demand::Graph(graph) => Some(graph),
            _ => None,
        });
        all.clone().enumerate().filter_map(move |(position, graph)| {
            let mut later = all.clone().skip(position + 1);
            later.all(|other| other.ends != graph.ends).then_some(graph)
        })
    }

    /// Whether it has rows and columns, and every row is as long as the others.
    pub fn is_grid(&self, variable: VariableId) -> bool {
        let columns = self.variables[variable].axis;
        let rows = self.parent(columns);
        self.axes[rows].role == Role::List
            && self.axes[columns].role != Role::Command
            && self.axes[columns].count.axis(self) != Some(rows)
    }

    pub fn is_trimmed(&self, variable: VariableId) -> bool {
        self.rules.iter().any(|rule| matches!(rule.demand, Demand::Trimmed(id) if id == variable))
    }

    /// Whether the parameter at `position` holds strings.
    pub fn is_quoted(&self, position: usize) -> bool {
        let parameter = self.signature.as_ref().map(|signature| &signature.parameters[position]);
        parameter.is_some_and(|(_, kind)| *kind.innermost().0 == Type::String)
    }
}

impl Variable {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Integer | Kind::Decimal(_))
    }

    /// Whether it is text that may hold spaces, and so takes the rest of its line.
    pub fn has_spaces(&self) -> bool {
        match &self.kind {
            Kind::Choice(words) => words.iter().any(|word| word.contains(' ')),
            kind => *kind == Kind::Letter && self.set.contains(&i64::from(b' ')),
        }
    }

    pub fn is_rare(&self, value: i64) -> bool {
        !self.common.is_empty() && self.common.binary_search(&value).is_err()
    }

    /// How many of its units make one.
    pub fn unit(&self) -> i64 {
        if let Kind::Decimal(places) = self.kind { 10i64.pow(places) } else { 1 }
    }
}
