#pragma once

#include "widgets/forms/editor.h"

class QLabel;

namespace bestiary {

class ChartView;
class ForecastView;
class Heading;

/// A heading of the form and what folds out under it, which is built when it first opens.
class Section : public QWidget {
    Q_OBJECT
public:
    void refresh(const Diagnostics &problems);
    /// Until the next refresh(), in place of what it could not bring up to date.
    void showLoading();
    virtual bool covers(const json::Pointer &target) const = 0;
    QWidget *reveal(const json::Pointer &target);

protected:
    Section(FormContext &form, const QString &id, const QString &title, bool open, QAction *action);

    virtual QString summary() const = 0;
    /// Called only while open. Brings m_editors up to date.
    virtual void prepare() = 0;
    void append(Editor *editor);

    FormContext &m_form;
    QList<Editor *> m_editors;
    QWidget *m_content;

private:
    Heading *m_heading;
    QWidget *m_button = nullptr;
};

/// The address that one of a section's keys stands for: a top-level key, or a pointer if it starts with a
/// slash.
json::Pointer addressOfKey(const QString &key);

/// A section that the schema names.
class SchemaSection final : public Section {
public:
    SchemaSection(FormContext &form, const Schema::Section &section, QAction *action);
    bool covers(const json::Pointer &target) const override;

private:
    QString summary() const override;
    void prepare() override;

    const Schema::Section &m_section;
    qsizetype m_keysBuilt = 0;
    QLabel *m_account = nullptr;
    ChartView *m_chart = nullptr;
    ForecastView *m_forecast = nullptr; ///< Made when the game first has one.
};

/// The keys that no schema knows, from any depth, as JSON. Hidden when there are none.
class OtherKeysSection final : public Section {
    Q_OBJECT
public:
    explicit OtherKeysSection(FormContext &form);
    /// Call before refresh().
    void findKeys();
    bool covers(const json::Pointer &target) const override;

private:
    QString summary() const override;
    void prepare() override;
    void collect(const Field &field, const json::Node &node, const json::Pointer &pointer);

    QList<json::Pointer> m_keys;
    qsizetype m_count = 0;
};

} // namespace bestiary
