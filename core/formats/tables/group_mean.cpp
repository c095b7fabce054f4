#include "core/formats/tables/group_mean.h"

#include <algorithm>
#include <cmath>

namespace durative {
namespace {

/// One participant's values without gaps, and one for each time.
struct Course {
    std::vector<double> times;
    std::vector<double> values;

    [[nodiscard]] std::size_t size() const { return times.size(); }

    [[nodiscard]] double at(double time) const {
        const std::size_t next = std::ranges::lower_bound(times, time) - times.begin();
        if (next == 0 || next == size())
            return next == 0 ? values.front() : values.back();
        return std::lerp(values[next - 1], values[next], (time - times[next - 1]) / (times[next] - times[next - 1]));
    }
};

Course courseOf(std::span<const double> times, std::span<const double> values) {
    Course course;
    double repeats = 0;
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (std::isnan(values[i]))
            continue;
        if (course.times.empty() || course.times.back() != times[i]) {
            course.times.push_back(times[i]);
            course.values.push_back(0);
            repeats = 0;
        }
        course.values.back() += (values[i] - course.values.back()) / ++repeats;
    }
    return course;
}

} // namespace

DataSet meanOfGroups(const DataSet& dataSet, const Series& series) {
    std::vector<Course> courses;
    for (const Group& group : dataSet.groups)
        if (Course course = courseOf(group.of(dataSet.times), group.of(series.values)); course.size() > 0)
            courses.push_back(std::move(course));
    DataSet mean{.kind = dataSet.kind, .timeName = dataSet.timeName};
    std::ranges::stable_sort(courses, {}, &Course::size);
    if (!courses.empty())
        mean.times = std::ranges::find(courses, courses[courses.size() / 2].size(), &Course::size)->times;
    Series means{series.name, std::vector<double>(mean.times.size()), series.fullScale};
    std::vector<double> counts(mean.times.size());
    for (const Course& course : courses) {
        const double step = (course.times.back() - course.times.front()) / static_cast<double>(course.size());
        for (std::size_t i = 0; i < mean.times.size(); ++i)
            if (const double time = mean.times[i];
                time >= course.times.front() - step && time <= course.times.back() + step)
                means.values[i] += (course.at(time) - means.values[i]) / ++counts[i];
    }
    mean.series.push_back(std::move(means));
    mean.groups.push_back({.count = mean.times.size()});
    return mean;
}

} // namespace durative
