// The controls of a look, gathered as its passes ask for them.
#pragma once

#include <map>

#include "port/recipe.hpp"

namespace afterglow::port {

class Controls {
public:
    Controls(const Look& look, Host host) : look_(look), host_(host) {}

    /// A control's name; or the value itself, from 0 to 1 for each of a colour's channels, if the
    /// game cannot change it.
    std::vector<Formula> of_param(const Step& step, size_t index);

    /// Empty for a step that always runs.
    Formula switch_of(const Step& step);

    /// One that dims the result, for a look without a fade of its own.
    Formula dimmer();

    /// The place in the stack of the last effect that fades.
    [[nodiscard]] std::optional<size_t> fading_effect() const;
    /// That effect's control, or else the dimmer, once it has been asked for.
    [[nodiscard]] std::string fade() const;

    /// "grain" for the look's first of that effect, then "grain2".
    [[nodiscard]] std::string stem_of(const Step& step) const;

    /// In the stack's order, each effect's switch first.
    [[nodiscard]] std::vector<Control> all() const;

private:
    /// An effect, and one of its parameters or none.
    using Place = std::pair<size_t, std::optional<size_t>>;

    [[nodiscard]] bool is_fixed(const Step& step) const;
    Formula add(Place place, Control control);

    const Look& look_;
    Host host_;
    std::map<Place, Control> controls_;
};

}  // namespace afterglow::port
