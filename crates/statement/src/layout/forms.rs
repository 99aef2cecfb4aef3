//! Words that are made of values: `09:30`, `2021.05.02`, `muzi frodo`.

use itertools::Itertools;
use lazy_regex::regex;

use super::{Field, FieldId, Kind, Layout, Origin, Piece, Seen};
use crate::wording::{Cue, Statement};

/// A text with more parts is a sentence or a list.
const MOST_PARTS: usize = 7;

impl Layout {
    pub(super) fn split_forms(&mut self, statement: &Statement) {
        let words =
            self.written().filter(|it| it.1.kind == Kind::Word && it.1.origin == Origin::Written);
        for id in Vec::from_iter(words.map(|it| it.0)) {
            let field = &self.fields[id];
            let has_words = self.result.is_some()
                && field.is_list()
                && (!statement.gives(Cue::Spaces)
                    || field.texts().map(|it| it.split(' ').count()).all_equal());
            let part =
                if has_words { regex!(r"(?:^-|\B-)?[0-9]+\b|\w+") } else { regex!("[0-9]+") };
            let Ok(joints) =
                field.texts().map(|text| Vec::from_iter(part.split(text))).all_equal_value()
            else {
                continue;
            };
            let is_spaced = joints.iter().any(|it| it.contains(' '));
            if (3..=MOST_PARTS + 1).contains(&joints.len())
                && (has_words || !is_spaced)
                && (field.tie.is_none() || !field.is_grid() || joints.contains(&":"))
            {
                let parts = Vec::from_iter(field.texts().map(|text| {
                    Vec::from_iter(part.find_iter(text).map(|it| it.as_str().to_owned()))
                }));
                let joints = Vec::from_iter(joints.into_iter().map(str::to_owned));
                self.split(id, &joints, &parts);
            }
        }
    }

    /// `parts` has those of each of the field's texts, and `joints` what stands round them.
    fn split(&mut self, id: FieldId, joints: &[String], parts: &[Vec<String>]) {
        let (mut pieces, mut ids) = (Vec::new(), Vec::new());
        for (column, joint) in joints.iter().enumerate() {
            pieces.extend((!joint.is_empty()).then(|| Piece::Text(joint.clone())));
            let Some(first) = parts[0].get(column) else { break };
            let texts = parts.iter().map(|it| it[column].as_str());
            let is_even =
                texts.clone().all(|it| it.len() == first.len() && it.parse::<u32>().is_ok());
            let is_clock = first.len() == 2
                && joints.iter().any(|it| it == ":" || it == "." || it == "-" || it == "/");
            let is_filled = is_even
                && first.len() > 1
                && (is_clock || texts.clone().any(|it| it.starts_with('0')));
            let text = |it: &str| {
                it.parse::<u32>()
                    .ok()
                    .filter(|_| is_filled)
                    .map_or(it.to_owned(), |it| it.to_string())
            };
            let whole = &self.fields[id];
            let seen = whole
                .seen
                .iter()
                .zip(texts)
                .map(|(seen, it)| Seen { text: text(it), ..seen.clone() })
                .collect();
            let part = self.add(Field {
                name: String::new(),
                kind: Kind::Integer,
                tie: None,
                is_last: false,
                seen,
                ..whole.clone()
            });
            self.settle_kind(part);
            pieces.push(Piece::Field(part, if is_filled { first.len() } else { 0 }));
            ids.push(part);
        }
        (self.fields[id].kind, self.fields[id].tie) = (Kind::Form(pieces), None);
        let after = self.order.iter().position(|&it| it == id).map_or(0, |at| at + 1);
        self.order.splice(after..after, ids);
    }

    /// The form that a field is part of.
    pub fn form_of(&self, id: FieldId) -> Option<&[Piece]> {
        let forms = self.fields.iter().filter_map(|it| {
            if let Kind::Form(pieces) = &it.kind { Some(&pieces[..]) } else { None }
        });
        forms.into_iter().find(|pieces| {
            pieces.iter().any(|it| matches!(it, Piece::Field(part, _) if *part == id))
        })
    }
}
