#include "sheet/atlas_json.hpp"

#include "core/limits.hpp"

namespace afterglow {
namespace {

/// The library's own builder searches an object for each name that it adds.
class JsonBuilder final : public AtlasJson::json_sax_t {
public:
    AtlasJson root;
    bool is_damaged = false;

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(int64_t value) override { return add(value); }
    bool number_unsigned(uint64_t value) override { return add(value); }
    bool number_float(double value, const std::string& /*text*/) override { return add(value); }
    bool string(std::string& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*count*/) override { return add(AtlasJson::object()); }
    bool start_array(size_t /*count*/) override { return add(AtlasJson::array()); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }
    bool key(std::string& name) override {
        name_ = name;
        return true;
    }
    bool parse_error(size_t /*place*/, const std::string& /*token*/,
                     const AtlasJson::exception& /*error*/) override {
        is_damaged = true;
        return false;
    }

private:
    bool add(AtlasJson value) {
        // Writing JSON recurses.
        constexpr size_t deepest = 32;
        AtlasJson& added = open_.empty() ? root = std::move(value)
                                         : append_member(*open_.back(), name_, std::move(value));
        if (added.is_structured()) open_.push_back(&added);
        return open_.size() < deepest && ++values_ <= 40 * limits::animation_frames;
    }

    std::vector<AtlasJson*> open_;
    std::string name_;
    int values_ = 0;
};

}  // namespace

Result<AtlasJson> parse_atlas_json(std::string_view text) {
    JsonBuilder builder;
    if (AtlasJson::sax_parse(text, &builder, AtlasJson::input_format_t::json, true, true))
        return std::move(builder.root);
    if (builder.is_damaged) return fail("its JSON is damaged or cut short; export it again");
    return fail("its JSON is nested too deeply, or holds too many values; split it");
}

AtlasJson& append_member(AtlasJson& owner, std::string name, AtlasJson value) {
    if (owner.is_array()) return owner.emplace_back(std::move(value));
    return owner.get_ref<AtlasJson::object_t&>()
        .emplace_back(std::move(name), std::move(value))
        .second;
}

}  // namespace afterglow
