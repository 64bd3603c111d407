#include "widgets/forms/editor.h"

#include "core/games/links/view.h"
#include "core/schema/attributes.h"
#include "widgets/controls/notes.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/bars_editor.h"
#include "widgets/forms/editors/branch_editor.h"
#include "widgets/forms/editors/collection_editor.h"
#include "widgets/forms/editors/command_editor.h"
#include "widgets/forms/editors/either_editor.h"
#include "widgets/forms/editors/family_editor.h"
#include "widgets/forms/editors/file_editor.h"
#include "widgets/forms/editors/folding_entry.h"
#include "widgets/forms/editors/hours_editor.h"
#include "widgets/forms/editors/interval_editors.h"
#include "widgets/forms/editors/object_editor.h"
#include "widgets/forms/editors/recipes_editor.h"
#include "widgets/forms/editors/row_editor.h"
#include "widgets/forms/editors/rows_editor.h"
#include "widgets/forms/editors/shares_editor.h"
#include "widgets/forms/editors/spawn_egg_editor.h"
#include "widgets/forms/editors/varying_editor.h"
#include "widgets/forms/editors/vector_editor.h"
#include "widgets/forms/editors/voices_editor.h"
#include "widgets/forms/editors/weighted_entry.h"
#include "widgets/forms/shared_file_line.h"

#include <QBoxLayout>
#include <QMap>

#include <algorithm>

namespace bestiary {
namespace {

template <typename Kind>
Editor *make(const Binding &binding) {
    return new Kind(binding);
}

} // namespace

Editor::Editor(const Binding &binding)
    : m_binding(binding), m_body(column(nullptr, 4)), m_notes(makeNotes(binding.form)) {
    QBoxLayout *layout = column(this, 2);
    layout->addLayout(m_body);
    layout->addWidget(m_notes);
}

void Editor::refresh(Diagnostics &problems) {
    Diagnostics mine = m_binding.claim(problems);
    // Also when it is new: its layout would show it only later, too late for it to take the focus.
    setVisible(m_binding.form.values->applies(m_binding.address));
    if (isHidden())
        return;
    display(mine);
    const FormContext &form = m_binding.form;
    const View *view = form.values->viewAt(m_binding.address);
    const Link *link = view ? view->linkAt(m_binding.address.rest()) : nullptr;
    if (link && !m_sharedFile && isOutermost())
        static_cast<QBoxLayout *>(layout())->insertWidget(0,
                                                          m_sharedFile = new SharedFileLine(m_binding.form));
    if (m_sharedFile)
        m_sharedFile->present(link);

    Text remark = form.summaries().whyInert(*form.values, m_binding.address);
    if (remark.isEmpty() && view && isOutermost())
        remark = view->note(m_binding.address.rest());
    if (const Field &field = m_binding.field;
        remark.isEmpty() && !field.registry.isEmpty() && field.editor == EditorKind::OfItsType)
        remark = form.summaries().meaning(*form.values, field, m_binding.value().node().string);
    const bool alreadySaid = std::ranges::count(mine, remark, &Diagnostic::message) > 0;
    m_notes->present(mine, alreadySaid ? QString() : remark.toString(), !form.readOnly);
}

bool Editor::isOutermost() const {
    for (const QWidget *outer = parentWidget(); outer; outer = outer->parentWidget()) {
        if (const auto *editor = qobject_cast<const Editor *>(outer))
            return editor->binding().address != m_binding.address;
    }
    return true;
}

Editor *makeEditor(const Binding &binding) {
    static const QMap<EditorKind, Editor *(*)(const Binding &)> byKind{
        {EditorKind::Files, make<CommandEditor>},    {EditorKind::Folder, make<CommandEditor>},
        {EditorKind::Hours, make<HoursEditor>},      {EditorKind::Varying, make<VaryingEditor>},
        {EditorKind::Family, make<FamilyEditor>},    {EditorKind::Rows, make<RowsEditor>},
        {EditorKind::Shares, make<SharesEditor>},    {EditorKind::SpanBar, make<SpanEditor>},
        {EditorKind::Bars, make<BarsEditor>},        {EditorKind::Branch, make<BranchEditor>},
        {EditorKind::Group, make<FoldingEntry>},     {EditorKind::Pick, make<CommandEditor>},
        {EditorKind::RangeBar, make<RangeEditor>},   {EditorKind::Timeline, make<TimelineEditor>},
        {EditorKind::Vector, make<VectorEditor>},    {EditorKind::ModelFile, make<FileEditor>},
        {EditorKind::PictureFile, make<FileEditor>}, {EditorKind::SpawnEgg, make<SpawnEggEditor>},
        {EditorKind::Voices, make<VoicesEditor>},    {EditorKind::Recipes, make<RecipesEditor>}};
    if (const auto maker = byKind.value(binding.field.editor))
        return maker(binding);
    switch (binding.field.type) {
    case Field::Type::Object:
    case Field::Type::Tagged:
        if (!binding.isEntry)
            return new ObjectEditor(binding);
        if (const Field *list = binding.holder().field; list && list->editor == EditorKind::WeightedList)
            return new WeightedEntry(binding);
        return new FoldingEntry(binding);
    case Field::Type::List:
    case Field::Type::Map:
        return new CollectionEditor(binding);
    case Field::Type::Either:
        return new EitherEditor(binding);
    default:
        return new RowEditor(binding);
    }
}

Notes *makeNotes(FormContext &form) {
    auto *notes = new Notes;
    QObject::connect(notes, &Notes::fixChosen, notes,
                     [&form](const ChangeSet &fix) { form.submit(fix, Gesture::None); });
    return notes;
}

} // namespace bestiary
