package controls

import (
	"slices"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/setting"
)

// formula adds the way to the formula of a role's curve or, for the zero role, to that of the first one that smooths.
func (c *Lister) formula(role setting.Role) {
	i := slices.IndexFunc(setting.Roles[:], func(r setting.Role) bool {
		return (role == 0 || r == role) && converge.RuleFor(c.values, r).Method == converge.Smooth
	})
	if i < 0 {
		return
	}
	rule := converge.RuleFor(c.values, setting.Roles[i])
	c.button("formula", "Its formula and code", "", func() { c.controls.formula = &rule })
}

// TakeFormulaRequest returns the rule whose formula the user has just asked to see, or nil.
func (ct *Controls) TakeFormulaRequest() (asked *converge.Rule) {
	asked, ct.formula = ct.formula, nil
	return asked
}
