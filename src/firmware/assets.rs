//! Arguments that name a sprite, a map or a tune.

use crate::basic::fault::Fault;
use crate::basic::service::Call;

/// The index of the asset whose number is this argument; one past any asset for no such number.
#[inline]
pub(super) fn index(call: &Call, at: usize) -> usize {
    usize::try_from(call.int(at)).unwrap_or(0).wrapping_sub(1)
}

#[cold]
pub(super) fn wrong_asset(call: &Call, at: usize, keyword: &str) -> Fault {
    Fault::improper(format!("expected the name of a {keyword} block, but got {}", call.int(at)))
}
