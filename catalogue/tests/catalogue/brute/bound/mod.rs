//! Brute forces for the problems on which fewer than two accepted programs could confirm the reference.
//! Each is bound as a reference is, and says the largest size that it bears.

use banrye_shape::Shape;

use super::small_inputs;
use crate::binding::Binding;
use crate::{assert_none, find, some};

mod p12902;
mod p12907;
mod p12920;
mod p136797;
mod p148652;
mod p17676;
mod p17825;
mod p17837;
mod p1832;
mod p1833;
mod p214288;
mod p21611;
mod p23288;
mod p23290;
mod p23291;
mod p258711;
mod p389481;
mod p42891;
mod p468373;
mod p468379;
mod p60061;
mod p60062;
mod p67256;
mod p84021;
mod p86053;

const ALL: &[(&str, usize, Binding)] = &[
    ("1832", p1832::LARGEST, p1832::BINDING),
    ("1833", p1833::LARGEST, p1833::BINDING),
    ("12902", p12902::LARGEST, p12902::BINDING),
    ("12907", p12907::LARGEST, p12907::BINDING),
    ("12920", p12920::LARGEST, p12920::BINDING),
    ("17676", p17676::LARGEST, p17676::BINDING),
    ("17825", p17825::LARGEST, p17825::BINDING),
    ("17837", p17837::LARGEST, p17837::BINDING),
    ("21611", p21611::LARGEST, p21611::BINDING),
    ("23288", p23288::LARGEST, p23288::BINDING),
    ("23290", p23290::LARGEST, p23290::BINDING),
    ("23291", p23291::LARGEST, p23291::BINDING),
    ("42891", p42891::LARGEST, p42891::BINDING),
    ("60061", p60061::LARGEST, p60061::BINDING),
    ("60062", p60062::LARGEST, p60062::BINDING),
    ("67256", p67256::LARGEST, p67256::BINDING),
    ("84021", p84021::LARGEST, p84021::BINDING),
    ("86053", p86053::LARGEST, p86053::BINDING),
    ("136797", p136797::LARGEST, p136797::BINDING),
    ("148652", p148652::LARGEST, p148652::BINDING),
    ("214288", p214288::LARGEST, p214288::BINDING),
    ("258711", p258711::LARGEST, p258711::BINDING),
    ("389481", p389481::LARGEST, p389481::BINDING),
    ("468373", p468373::LARGEST, p468373::BINDING),
    ("468379", p468379::LARGEST, p468379::BINDING),
];

#[test]
fn references_that_few_programs_confirm_agree_with_brute_force() {
    assert_none(some(ALL).filter_map(|&(id, largest, brute)| {
        let shape = Shape::parse(find(id).shape()).unwrap();
        small_inputs(id, largest).find_map(|input| {
            let (answer, text) = (find(id).answer(&input), input.text());
            let other = (brute.answer)(&shape.read(text).unwrap());
            (answer != other)
                .then(|| format!("{id}: {answer:.100}, not {other:.100}, on {text:.300}"))
        })
    }));
}
