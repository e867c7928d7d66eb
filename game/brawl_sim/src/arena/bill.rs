//! The items of the bill.

use black_eye_rules::brawl::Bill;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BillItem {
    /// A prop broken by anyone. Holds its kind index.
    Breakage(usize),
    /// A bystander injured while the player is the bouncer.
    Bystander,
    /// `Limb` and `Funeral` are charged only when the player is responsible.
    Limb,
    Funeral,
}

pub type DamageBill = Bill<BillItem>;
