//! Pages and inference, through the public API.

mod damage;
mod inference;
mod pages;

use banrye_core::Parameter;
use banrye_shape::Sample;
use banrye_statement::{Evidence, Page};

/// All that a whole page gives, with no program.
fn evidence_on(page: Page) -> Evidence {
    let sample = |it: &banrye_statement::Example| Sample {
        name: "sample".into(),
        input: it.input.clone(),
        answer: it.answer.clone(),
    };
    let cells = page.examples.iter().take(1).flat_map(|it| &it.cells);
    let parameters =
        Vec::from_iter(cells.map(|(name, _)| Parameter { name: name.clone(), kind: None }));
    Evidence {
        samples: page.examples.iter().map(sample).collect(),
        parameters: (!parameters.is_empty()).then_some(parameters),
        page,
        ..Evidence::default()
    }
}
