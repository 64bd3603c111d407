#pragma once

#include "core/report/diagnostic.h"

#include <QAbstractButton>

namespace bestiary {

/// The line that opens and closes a part of the form: title, dimmed summary and worst problem.
class Heading : public QAbstractButton {
public:
    explicit Heading(bool bold);

    void setTitle(const QString &title, bool dimmed = false);
    void setSummary(const QString &summary, std::optional<Severity> worst);
    /// A share from 0 to 1, drawn as a bar after the summary.
    void setShare(std::optional<double> share);
    /// A number on a plate before the title. Such rows are read
    /// against one another, so a summary that does not fit gets a second line.
    void setPriority(std::optional<double> priority);
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    int lineHeight() const;
    /// That of the first line, without the arrow, the marks and the plate.
    QRect textArea() const;
    int plateWidth() const;
    void showChange();
    void fitLines();

    QString m_title;
    QString m_summary;
    std::optional<Severity> m_worst;
    std::optional<double> m_share;
    QString m_priority;
    bool m_bold;
    bool m_dimmed = false;
    bool m_hasTwoLines = false;
};

} // namespace bestiary
