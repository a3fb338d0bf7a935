package hanoi.submission;

/**
 * A file or a folder that a course platform has named after its student.
 *
 * @param owner the same for all of one student's uploads
 * @param groupName the row's name if the student has several
 * @param time later uploads have larger numbers; 0 if that cannot be told
 * @param ownName the name that the student gave the file; empty for a folder, a receipt or a typed answer
 */
record Upload(Platform platform, String owner, String groupName, Student student, long time, String ownName) {}
