//! The lines of an input, or the parameters of a function, as a tree of nodes.

use banrye_core::text::is_blank;
use banrye_core::{Signature, Type, message};

use super::{Compiled, Compiler};
use crate::plan::{
    AxisId, Demand, Expr, Kind, Node, Origin, ROOT, Role, Test, Variable, VariableId,
};
use crate::syntax::{Block, Document, Fault, Function, Header, Item, Operator, Relation, Unit};

impl<'a> Compiler<'a> {
    pub(super) fn layout(&mut self, document: &'a Document<'a>) -> Compiled {
        self.plan.layout = match (&document.function, document.blocks.is_empty()) {
            (None, true) => return Err(self.fault(message!("shape-no-layout"))),
            (None, false) => self.blocks(&document.blocks, ROOT)?,
            (Some(function), true) => self.function(function)?,
            (Some(function), false) => {
                return Err(Fault::new(function.text, message!("shape-two-layouts")));
            }
        };
        Ok(())
    }

    fn function(&mut self, function: &'a Function<'a>) -> Compiled<Vec<Node>> {
        let parameters = &function.parameters;
        let typed = parameters.iter().map(|(name, kind, _)| ((*name).to_owned(), kind.clone()));
        self.plan.signature =
            Some(Signature { parameters: typed.collect(), result: function.result.clone() });
        // A scalar may count an array that stands before it.
        let mut order = Vec::from_iter(0..parameters.len());
        order.sort_by_key(|&position| parameters[position].1 != Type::Int);
        let mut nodes = Vec::new();
        for position in order {
            let (name, kind, item) = &parameters[position];
            if parameters[..position].iter().any(|earlier| earlier.0 == *name) {
                return Err(Fault::new(name, message!("shape-repeated-name", name = *name)));
            }
            let (first, scalar) = (self.plan.variables.len(), kind.innermost().0);
            self.statement = name;
            let node = self.item(item, ROOT, Some(scalar))?;
            self.hold_to_type(first, scalar, &node)?;
            nodes.push((position, node));
        }
        nodes.sort_by_key(|(position, _)| *position);
        Ok(nodes.into_iter().map(|(_, node)| node).collect())
    }

    /// The variables from `first` on belong to a parameter of this type.
    fn hold_to_type(&mut self, first: VariableId, scalar: &Type, node: &Node) -> Compiled {
        fn has_form(node: &Node) -> bool {
            match node {
                Node::Record(body) | Node::Repeat { body, .. } => body.iter().any(has_form),
                node => matches!(node, Node::Form(_)),
            }
        }
        let fits = |variable: &Variable| match (scalar, &variable.kind) {
            (Type::Boolean, Kind::Choice(words)) => words == &["false", "true"],
            (Type::Int | Type::Long, Kind::Integer) | (Type::Double, Kind::Decimal(_)) => true,
            _ => variable.origin != Origin::Written,
        };
        if *scalar != Type::String
            && (has_form(node) || !self.plan.variables[first..].iter().all(fits))
        {
            let (name, kind) = (self.statement, scalar.to_string());
            return Err(self.fault(message!("shape-wrong-type", name, kind)));
        }
        Ok(())
    }

    fn blocks(&mut self, blocks: &'a [Block<'a>], axis: AxisId) -> Compiled<Vec<Node>> {
        blocks.iter().map(|block| self.block(block, axis)).collect()
    }

    fn block(&mut self, block: &'a Block<'a>, outer: AxisId) -> Compiled<Node> {
        let header = match block {
            Block::Line(items) => return Ok(Node::Record(self.line(items, outer)?)),
            Block::Repeat(header, _) | Block::Commands(header, _) => header,
        };
        let Header { count, unit, until } = header;
        let role = if *unit == Unit::Cases { Role::Cases } else { Role::List };
        let axis = self.counted(count, outer, role, until.as_ref().map(|_| outer))?;
        let is_hidden = |id: VariableId| self.plan.variables[id].origin == Origin::Hidden;
        if until.is_none() && self.plan.axes[axis].count.variables().any(is_hidden) {
            return Err(self.fault(message!("shape-unknown-name", name = count.text)));
        } else if until.as_deref() == Some("") && outer != ROOT {
            return Err(self.fault(message!("shape-inner-end")));
        }
        let body = match block {
            Block::Commands(_, arms) => vec![self.commands(header, arms, axis)?],
            Block::Repeat(_, body) => self.blocks(body, axis)?,
            Block::Line(_) => Vec::new(),
        };
        if let Some(sentinel) = until.as_ref().filter(|line| !line.is_empty()) {
            self.statement = count.text;
            self.keep_apart(axis, sentinel, &body)?;
        }
        Ok(Node::Repeat { axis, until: until.clone(), body })
    }

    /// A test on the first line's numbers steers generation away from the sentinel.
    fn keep_apart(&mut self, axis: AxisId, sentinel: &str, body: &[Node]) -> Compiled {
        let words = Vec::from_iter(sentinel.split_whitespace());
        let distance = |(node, word): (&Node, &&str)| match (node, word.parse()) {
            (&Node::Value(id), Ok(value)) if self.plan.variables[id].kind == Kind::Integer => {
                Some(Expr::Variable(id).with(Operator::Distance, Expr::Constant(value)))
            }
            _ => None,
        };
        let distances = match &body[0] {
            Node::Record(items) if items.len() == words.len() => {
                items.iter().zip(&words).map(distance).collect()
            }
            _ => None,
        };
        let add = |sum: Expr, one| sum.with(Operator::Add, one);
        match distances.and_then(|all: Vec<_>| all.into_iter().reduce(add)) {
            Some(sum) => self.test(Test::new(sum, Relation::Unequal, Expr::Constant(0))),
            None => self.demand(Demand::Unlike(axis)),
        }?;
        self.plan.rules.last_mut().into_iter().for_each(|rule| {
            rule.text = format!("{} until \"{sentinel}\"", rule.text);
        });
        Ok(())
    }

    fn commands(
        &mut self,
        header: &'a Header<'a>,
        arms: &'a [(String, Vec<Item<'a>>)],
        axis: AxisId,
    ) -> Compiled<Node> {
        let name = if let Unit::Commands(name) = header.unit { name } else { None };
        let variable = Variable {
            name: name.unwrap_or("command").to_owned(),
            axis,
            kind: Kind::Choice(arms.iter().map(|(word, _)| word.clone()).collect()),
            set: (0..arms.len() as i64).collect(),
            ..Variable::default()
        };
        let word = self.variable(header.count.text, variable)?;
        if let Some(name) = name {
            self.bind(name, Expr::Variable(word))?;
        }
        let mut compiled = Vec::new();
        for (index, (text, items)) in (0..).zip(arms) {
            let arm = self.axis(Some(axis), Role::Command, Expr::Is(word, index), text)?;
            compiled.push((arm, self.line(items, arm)?));
        }
        Ok(Node::Select { word, arms: compiled })
    }

    fn line(&mut self, items: &'a [Item<'a>], axis: AxisId) -> Compiled<Vec<Node>> {
        let first = self.plan.variables.len();
        let nodes: Vec<_> =
            items.iter().map(|item| self.item(item, axis, None)).collect::<Compiled<_>>()?;
        // A reader passes over an empty line, so it cannot stand for a row of unstated length.
        if let [Node::Repeat { axis: row, .. }] = nodes[..]
            && self.plan.axes[row]
                .count
                .variables()
                .any(|id| self.plan.variables[id].origin == Origin::Hidden)
            && self.plan.axes[axis].role != Role::Command
        {
            self.test(Test::new(
                self.plan.axes[row].count.clone(),
                Relation::AtLeast,
                Expr::Constant(1),
            ))?;
        }
        for id in first..self.plan.variables.len() {
            let variable = &self.plan.variables[id];
            self.statement = self.places[id];
            let is_misplaced = match &variable.kind {
                // A choice of forms is written as its form, which may have spaces.
                Kind::Choice(_) if self.plan.axes.iter().any(|it| it.count.mentions(id)) => false,
                Kind::Choice(words) if !words.iter().all(|word| is_visible(word)) => true,
                _ if !variable.has_spaces() => false,
                _ => !matches!(nodes.last(), Some(Node::Value(last)) if *last == id),
            };
            if is_misplaced {
                return Err(self.fault(message!("shape-spaces", name = self.statement)));
            } else if variable.kind == Kind::Letter {
                self.demand(Demand::Visible(id))?;
            }
        }
        Ok(nodes)
    }

    fn item(&mut self, item: &'a Item<'a>, axis: AxisId, scalar: Option<&Type>) -> Compiled<Node> {
        Ok(match item {
            Item::Name(name) => match self.text_named(name, axis)? {
                Some(piece) => Node::Form(vec![piece]),
                None => Node::Value(self.declare(name, axis, scalar)?),
            },
            Item::Record(items) => {
                let nodes = items.iter().map(|item| self.item(item, axis, scalar));
                Node::Record(nodes.collect::<Compiled<_>>()?)
            }
            Item::Array(item, count) => {
                let axis = self.counted(count, axis, Role::List, count.each.then_some(axis))?;
                Node::Repeat { axis, until: None, body: vec![self.item(item, axis, scalar)?] }
            }
            Item::Form(parts) => Node::Form(self.form(parts, axis)?),
        })
    }
}

/// Whether a reader of lines would find all of a listed word.
fn is_visible(word: &str) -> bool {
    !word.is_empty()
        && word.trim_matches(is_blank) == word
        && !word.contains(|c| is_blank(c) && c != ' ')
}
