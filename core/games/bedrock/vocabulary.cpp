#include "core/games/bedrock/parts.h"

namespace bestiary::bedrock {
namespace {

class AddOnVocabulary final : public Vocabulary {
public:
    QString normalised(const Field &, const QString &text) const override { return text; }
    QStringList completions(const Field &field) const override { return field.choiceValues(); }
    void check(const Use &, Report &) const override {}
};

} // namespace

std::unique_ptr<Vocabulary> makeVocabulary(const Snapshot &, const Pack &) {
    return std::make_unique<AddOnVocabulary>();
}

} // namespace bestiary::bedrock
