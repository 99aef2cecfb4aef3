//! What a problem is called.

use banrye_engine::Task;
use banrye_problem::Names;

use crate::locales::Texts;
use crate::printable::printable;

/// What a problem is called, with its judge and number if it has them.
pub fn title(task: &Task, texts: &Texts) -> Option<String> {
    match &task.spec.names {
        Names {
            titles: Some([korean, english]), site: Some(site), number: Some(number), ..
        } => Some(printable(&texts.title([korean, english], *site, *number))),
        _ => short_title(task, texts),
    }
}

pub(crate) fn short_title(task: &Task, texts: &Texts) -> Option<String> {
    let against =
        || Some(t!(texts, "report-against", right = task.spec.programs.rights.first()?.name()));
    let title = task.spec.names.titles.as_ref().map(|titles| texts.lang.pick(titles.each_ref()));
    title.map(|title| printable(title)).or_else(against)
}
