//! From a shape's syntax to its plan: names are resolved, and all that can be refused is refused.

mod bounds;
mod bytes;
mod declare;
mod forms;
mod hints;
mod layout;
mod properties;
mod ranges;
mod terms;

use banrye_core::{Message, message};
use rustc_hash::FxHashMap;

use crate::plan::{Axis, AxisId, Demand, Expr, Plan, ROOT, Role, Rule, Variable, VariableId};
use crate::syntax::{Claim, Clause, DEEPEST_NESTING, Document, Fault, Property};

/// Compiling compares names and rules with each other, which must stay quick.
const MOST_NAMES: usize = 256;
const MOST_RULES: usize = 2048;

type Compiled<T = ()> = Result<T, Fault>;

struct Compiler<'a> {
    source: &'a str,
    clauses: &'a [Clause<'a>],
    plan: Plan,
    /// A name is a variable, or a position.
    names: FxHashMap<&'a str, Expr>,
    /// The names that stand for parts.
    expanded: Vec<&'a str>,
    /// Where each variable was declared.
    places: Vec<&'a str>,
    /// The statement that is being compiled.
    statement: &'a str,
}

pub(crate) fn compile<'a>(source: &'a str, document: &'a Document<'a>) -> Compiled<Plan> {
    let Compiler { mut plan, places, .. } = resolve(source, document)?;
    bounds::derive(&mut plan).map_err(|(id, cause)| Fault::new(places[id], cause))?;
    bytes::measure(&mut plan);
    Ok(plan)
}

/// A plan with no bounds worked out, which can check a table but not make one.
pub(crate) fn for_checking(source: &str) -> Option<Plan> {
    Some(resolve(source, &crate::syntax::parse(source).ok()?).ok()?.plan)
}

fn resolve<'a>(source: &'a str, document: &'a Document<'a>) -> Compiled<Compiler<'a>> {
    let mut compiler = Compiler {
        source,
        clauses: &document.clauses,
        plan: Plan { tolerance: document.tolerance, ..Plan::default() },
        names: FxHashMap::default(),
        expanded: Vec::new(),
        places: Vec::new(),
        statement: source,
    };
    compiler.axis(None, Role::Cases, Expr::Constant(1), "")?;
    compiler.layout(document)?;
    for clause in &document.clauses {
        compiler.statement = clause.text;
        let earlier = compiler.plan.rules.len();
        match &clause.claim {
            Claim::Chain(first, links) => compiler.chain(first, links)?,
            Claim::Properties { each, names, properties } => {
                compiler.properties(*each, names, properties)?;
            }
        }
        let added = compiler.plan.rules[earlier..].iter_mut();
        added.for_each(|rule| rule.is_assumed = clause.is_assumed);
    }
    Ok(compiler)
}

impl<'a> Compiler<'a> {
    fn fault(&self, cause: Message) -> Fault {
        Fault::new(self.statement, cause)
    }

    fn axis(
        &mut self,
        parent: Option<AxisId>,
        role: Role,
        count: Expr,
        text: &str,
    ) -> Compiled<AxisId> {
        let id = self.plan.axes.len();
        let mut path = parent.map_or(Vec::new(), |parent| self.plan.axes[parent].path.clone());
        if path.len() > DEEPEST_NESTING && role != Role::Letters {
            return Err(Fault::too_deep(self.statement));
        } else if id == MOST_NAMES {
            return Err(self.fault(message!("shape-many-names", limit = MOST_NAMES)));
        }
        path.push(id);
        if let Some(parent) = parent {
            self.plan.axes[parent].children.push(id);
        }
        let (text, children, variables) = (text.to_owned(), Vec::new(), Vec::new());
        self.plan.axes.push(Axis { role, path, count, text, children, variables, bytes: 0 });
        Ok(id)
    }

    fn variable(&mut self, place: &'a str, variable: Variable) -> Compiled<VariableId> {
        let id = self.plan.variables.len();
        if id == MOST_NAMES {
            return Err(Fault::new(place, message!("shape-many-names", limit = MOST_NAMES)));
        }
        self.plan.axes[variable.axis].variables.push(id);
        self.plan.variables.push(variable);
        self.places.push(place);
        Ok(id)
    }

    fn bind(&mut self, name: &'a str, meaning: Expr) -> Compiled {
        match self.names.insert(name, meaning) {
            Some(_) => Err(Fault::new(name, message!("shape-repeated-name", name))),
            None => Ok(()),
        }
    }

    fn meaning(&self, name: &str) -> Compiled<Expr> {
        let unknown = || Fault::new(name, message!("shape-unknown-name", name));
        self.names.get(name).cloned().ok_or_else(unknown)
    }

    fn variable_named(&self, name: &str) -> Compiled<VariableId> {
        match self.meaning(name)? {
            Expr::Variable(id) => Ok(id),
            _ => Err(Fault::new(name, message!("shape-unknown-name", name))),
        }
    }

    /// Every property that some clause gives the name, with that clause's text.
    fn properties_of(&self, name: &str) -> Vec<(&'a str, &'a Property<'a>)> {
        let given = self.clauses.iter().flat_map(|clause| match &clause.claim {
            Claim::Properties { names, properties, .. } if names.contains(&name) => {
                properties.iter().map(|property| (clause.text, property)).collect()
            }
            _ => Vec::new(),
        });
        given.collect()
    }

    fn demand(&mut self, demand: Demand) -> Compiled {
        if self.plan.rules.len() == MOST_RULES {
            return Err(self.fault(message!("shape-many-rules", limit = MOST_RULES)));
        }
        let offset = self.statement.as_ptr().addr() - self.source.as_ptr().addr();
        let text = self.statement.to_owned();
        self.plan.rules.push(Rule { text, offset, demand, is_assumed: false, due: None });
        Ok(())
    }

    /// The axis within whose elements a property or a total of `items` holds.
    fn scope(&self, items: AxisId, each: bool) -> AxisId {
        match self.plan.parent(items) {
            _ if items == ROOT => ROOT,
            parent if each => parent,
            parent => self.plan.case_of(parent),
        }
    }
}
